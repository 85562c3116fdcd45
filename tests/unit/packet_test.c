#include <criterion/criterion.h>
#include <string.h>

#include "protocol/packet.h"

static void check_head(size_t length, const char *head, size_t head_length) {
    JsonOut out = {0};
    memset(buffer_reserve(&out.text, length), 'x', length);
    out.text.length = length;
    Packet *packet = packet_take(&out);
    cr_expect_eq((size_t)(packet_text(packet) - packet_frame(packet)), head_length, "of %zu bytes", length);
    cr_expect_arr_eq(packet_frame(packet), head, head_length, "of %zu bytes", length);
    packet_release(packet);
}

Test(packet, its_frame_gives_the_length_in_the_fewest_bytes) {
    check_head(2, "\x81\x02", 2);
    check_head(125, "\x81\x7D", 2);
    check_head(126, "\x81\x7E\x00\x7E", 4);
    check_head(0xFFFF, "\x81\x7E\xFF\xFF", 4);
    check_head(0x10000, "\x81\x7F\0\0\0\0\0\x01\0\0", 10);
    check_head(0x12345, "\x81\x7F\0\0\0\0\0\x01\x23\x45", 10);
}
