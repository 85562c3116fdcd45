// Decoding what clients send.
#include <criterion/criterion.h>
#include <string.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "protocol/request.h"
#include "protocol/room_id.h"
#include "protocol/secret.h"

#define JOIN "{\"type\":\"join\",\"v\":1,\"key\":\"0123456789abcdef\""
#define EIGHT "戦車戦車戦車戦車"

Test(request, names_the_fault_and_its_field) {
    static const struct {
        const char *text;
        FaultCode code;
        const char *field;
    } CASES[] = {
        {JOIN "}", FAULT_NONE, ""},
        {JOIN ",\"name\":null,\"seats\":null,\"invite\":null,\"id\":null,\"new\":1e30}", FAULT_NONE, ""},
        {JOIN ",\"name\":\"" EIGHT EIGHT EIGHT EIGHT "\"}", FAULT_NONE, ""},
        {JOIN ",\"name\":\"" EIGHT EIGHT EIGHT EIGHT "x\"}", FAULT_BAD_MESSAGE, "name"},
        {JOIN ",\"name\":\"a\\u00a0b\"}", FAULT_NONE, ""},
        {JOIN ",\"name\":\"a\\u009fb\"}", FAULT_BAD_MESSAGE, "name"},
        {JOIN ",\"name\":\"a\\u007fb\"}", FAULT_BAD_MESSAGE, "name"},
        {JOIN ",\"name\":\"a\\u0000b\"}", FAULT_BAD_MESSAGE, "name"},
        {JOIN ",\"seats\":\"blue\"}", FAULT_BAD_MESSAGE, "seats"},
        {JOIN ",\"seats\":[0]}", FAULT_BAD_MESSAGE, "seats"},
        {JOIN ",\"invite\":\"0123456789abcde\"}", FAULT_BAD_MESSAGE, "invite"},
        {"{\"type\":\"join\",\"v\":1,\"key\":\"0123456789abcde!\"}", FAULT_BAD_MESSAGE, "key"},
        {"{\"type\":\"join\",\"v\":1}", FAULT_BAD_MESSAGE, "key"},
        {"{\"type\":\"join\",\"v\":\"1\",\"id\":[]}", FAULT_BAD_VERSION, ""},
        {"{\"type\":\"ping\",\"id\":1.5}", FAULT_BAD_MESSAGE, "id"},
        {"{\"type\":\"Ping\"}", FAULT_BAD_MESSAGE, "type"},
        {"{\"type\":\"act\"}", FAULT_BAD_MESSAGE, "action"},
        {"{\"type\":\"act\",\"action\":{},\"seq\":\"0\"}", FAULT_BAD_MESSAGE, "seq"},
        {"{\"type\":\"ask\",\"query\":[]}", FAULT_BAD_MESSAGE, "query"},
        {"{\"type\":\"free\"}", FAULT_BAD_MESSAGE, "seat"},
        {"{\"type\":\"point\",\"at\":[1]}", FAULT_BAD_MESSAGE, "at"},
        {"[]", FAULT_BAD_MESSAGE, ""},
        {"{\"type\":\"ping\"} x", FAULT_BAD_MESSAGE, ""},
        {"", FAULT_BAD_MESSAGE, ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        Request request;
        Fault fault = {0};
        bool is_decoded = request_decode(&request, CASES[i].text, strlen(CASES[i].text), &fault);
        cr_expect(is_decoded == (CASES[i].code == FAULT_NONE) && fault.code == CASES[i].code, "%s",
                  CASES[i].text);
        cr_expect_str_eq(fault.field, CASES[i].field, "%s", CASES[i].text);
        request_free(&request);
    }
}

static RoomId read_id(const char *text) {
    return room_id_read(text, strlen(text));
}

Test(room_id, reads_as_people_type_it) {
    cr_expect_arr_eq(read_id(" oIl-ab cdzZ9-").text, "011ABCDZZ9", sizeof(RoomId));
    const char *const bad[] = {"", "012345678", "0123456789A", "012345678U", "012345678é", "01234_56789"};
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        cr_expect_eq(read_id(bad[i]).text[0], '\0', "%s", bad[i]);
}

// Stored seats hold only this hash. The value is BLAKE2b-256 of the id and the key, as `b2sum -l 256` gives
// it.
Test(secret, hashes_the_same_in_every_release) {
    RoomId room = read_id("0123456789");
    SecretHash hash = secret_hash(&room, "a-key-of-16-chars");
    Buffer hex = {0};
    for (size_t i = 0; i < sizeof hash.bytes; i++)
        buffer_printf(&hex, "%02x", hash.bytes[i]);
    cr_expect_str_eq(buffer_text(&hex), "1829e032c64725691b31a85897678ba3b0f3ef9d141267b65cde681a26f50135");
    buffer_free(&hex);
}
