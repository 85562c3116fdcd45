#include "protocol/request.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "protocol/limits.h"
#include "protocol/secret.h"

// More than any game has, so that a longer list is refused for one of these.
enum { MOST_SEAT_NAMES = 16 };

static const char *const TYPE_NAMES[REQUEST_TYPE_COUNT] = {
    [REQUEST_JOIN] = "join",           [REQUEST_ACT] = "act",         [REQUEST_ASK] = "ask",
    [REQUEST_DECLINE] = "decline",     [REQUEST_LEAVE] = "leave",     [REQUEST_FREE] = "free",
    [REQUEST_POINT] = "point",         [REQUEST_LISTING] = "listing", [REQUEST_CHAT] = "chat",
    [REQUEST_CHAT_MODE] = "chat_mode", [REQUEST_KNOCK] = "knock",     [REQUEST_ADMIT] = "admit",
    [REQUEST_REMOVE] = "remove",       [REQUEST_NEXT] = "next",       [REQUEST_PING] = "ping",
};

const char *const CHAT_MODE_NAMES[CHAT_MODE_COUNT] = {"all", "seats", "none"};

static bool expected(Fault *fault, const char *field, const char *what) {
    return fault_expected(fault, FAULT_BAD_MESSAGE, field, what);
}

static bool is_valid_id(const json_t *id) {
    int64_t integer = 0;
    return json_is_string(id) ? in_letter_count(id) <= LIMIT_ID_LETTERS : in_integer(id, &integer);
}

static bool read_words(const json_t *root, const char *field, int64_t least, int64_t most, const char **text,
                       Fault *fault) {
    const json_t *value = in_field(root, field);
    *text = in_text(value);
    int64_t letters = *text ? (int64_t)in_letter_count(value) : -1;
    if (*text && letters >= least && letters <= most && !in_has_control_character(*text))
        return true;
    char what[128];
    snprintf(what, sizeof what, "a text of %lld to %lld characters, none of them a control character",
             (long long)least, (long long)most);
    return expected(fault, field, what);
}

static bool read_name(const json_t *root, const char **name, Fault *fault) {
    return !in_field(root, "name") || read_words(root, "name", 0, limits.name_letters, name, fault);
}

static bool read_flag(const json_t *root, const char *field, bool *flag, Fault *fault) {
    const json_t *value = in_field(root, field);
    *flag = json_is_true(value);
    return json_is_boolean(value) || expected(fault, field, "true or false");
}

// Leaves the flag as it is if the field is absent.
static bool read_optional_flag(const json_t *root, const char *field, bool *flag, Fault *fault) {
    return !in_field(root, field) || read_flag(root, field, flag, fault);
}

static bool read_options(const json_t *body, json_t **options, Fault *fault) {
    *options = in_field(body, "options");
    return !*options || json_is_object(*options) || expected(fault, "options", "an object");
}

static bool read_game(const json_t *body, const json_t **game, Fault *fault) {
    *game = in_field(body, "game");
    return json_is_string(*game) || expected(fault, "game", "a game's name");
}

static bool read_seat(const json_t *root, const json_t **seat, Fault *fault) {
    *seat = in_field(root, "seat");
    return json_is_string(*seat) || expected(fault, "seat", "a seat's name");
}

static bool read_seats(const json_t *root, const json_t **seats, Fault *fault) {
    *seats = in_field(root, "seats");
    bool is_valid = !*seats || json_is_array(*seats);
    for (size_t i = 0; i < json_array_size(*seats); i++)
        is_valid = is_valid && json_is_string(json_array_get(*seats, i));
    return is_valid || expected(fault, "seats", "a list of seat names");
}

static bool read_object(const json_t *root, const char *field, const json_t **object, Fault *fault) {
    *object = in_field(root, field);
    return json_is_object(*object) || expected(fault, field, "an object");
}

static bool read_join(Request *request, Fault *fault) {
    const json_t *root = request->root;
    return secret_read(root, "key", true, &request->join.key, fault) &&
           read_seats(root, &request->join.seats, fault) && read_name(root, &request->join.name, fault) &&
           secret_read(root, "invite", false, &request->join.invite, fault) &&
           secret_read(root, "player", false, &request->join.player, fault);
}

static bool read_act(Request *request, Fault *fault) {
    const json_t *seq = in_field(request->root, "seq");
    request->act.seat = in_field(request->root, "seat");
    request->act.has_seq = seq != NULL;
    if (seq && !in_integer(seq, &request->act.seq))
        return expected(fault, "seq", "an integer");
    return read_object(request->root, "action", &request->act.action, fault);
}

static bool read_point(Request *request, Fault *fault) {
    const json_t *at = in_field(request->root, "at");
    request->point.has_cell = at != NULL;
    return !at || in_cell(at, &request->point.at) || expected(fault, "at", "a cell, [row, col]");
}

static bool read_chat_mode(Request *request, Fault *fault) {
    int who = in_choice(in_field(request->root, "who"), CHAT_MODE_NAMES, CHAT_MODE_COUNT);
    if (who < 0)
        return expected(fault, "who", "`all`, `seats` or `none`");
    request->chat_mode.who = (ChatMode)who;
    return true;
}

static bool read_member(const json_t *root, const char **member, Fault *fault) {
    *member = in_text(in_field(root, "member"));
    return *member || expected(fault, "member", "a member's id");
}

static bool read_admit(Request *request, Fault *fault) {
    const json_t *root = request->root;
    return read_member(root, &request->admit.member, fault) &&
           (!in_field(root, "seat") || read_seat(root, &request->admit.seat, fault)) &&
           read_optional_flag(root, "hand_over", &request->admit.hands_over, fault);
}

static bool read_fields(Request *request, Fault *fault) {
    switch (request->type) {
    case REQUEST_JOIN:
        return read_join(request, fault);
    case REQUEST_ACT:
        return read_act(request, fault);
    case REQUEST_ASK:
        return read_object(request->root, "query", &request->ask.query, fault);
    case REQUEST_LEAVE:
        return read_seats(request->root, &request->leave.seats, fault);
    case REQUEST_FREE:
        return read_seat(request->root, &request->free.seat, fault);
    case REQUEST_POINT:
        return read_point(request, fault);
    case REQUEST_LISTING:
        return read_flag(request->root, "listed", &request->listing.listed, fault);
    case REQUEST_CHAT:
        return read_words(request->root, "text", 1, limits.chat_letters, &request->chat.text, fault);
    case REQUEST_CHAT_MODE:
        return read_chat_mode(request, fault);
    case REQUEST_KNOCK:
        request->knock.is_on = true;
        return read_optional_flag(request->root, "on", &request->knock.is_on, fault);
    case REQUEST_ADMIT:
        return read_admit(request, fault);
    case REQUEST_REMOVE:
        return read_member(request->root, &request->remove.member, fault);
    case REQUEST_NEXT:
        return read_game(request->root, &request->next.game, fault) &&
               read_options(request->root, &request->next.options, fault);
    default:
        return true;
    }
}

json_t *request_parse_object(const char *text, size_t length, Fault *fault) {
    json_t *root = in_parse(text, length, NULL);
    if (json_is_object(root))
        return root;
    fault_set(fault, FAULT_BAD_MESSAGE, NULL, root ? "Expected a JSON object." : "This is not valid JSON.");
    json_decref(root);
    return NULL;
}

bool request_decode(Request *request, const char *text, size_t length, Fault *fault) {
    memset(request, 0, sizeof *request);
    request->root = request_parse_object(text, length, fault);
    if (!request->root)
        return false;

    json_t *id = in_field(request->root, "id");
    request->id = is_valid_id(id) ? id : NULL;
    int type = in_choice(in_field(request->root, "type"), TYPE_NAMES, REQUEST_TYPE_COUNT);
    int64_t version = 0;
    if (type == REQUEST_JOIN &&
        !in_integer_within(in_field(request->root, "v"), PROTOCOL_VERSION, PROTOCOL_VERSION, &version))
        return fault_set(fault, FAULT_BAD_VERSION, NULL, "`v` must be %d.", PROTOCOL_VERSION);
    if (id != request->id)
        return expected(fault, "id", "an integer or a string of at most 64 characters");
    if (type < 0)
        return expected(fault, "type", "a message type that this server knows");
    request->type = (RequestType)type;
    return read_fields(request, fault);
}

static bool lists(const json_t *list, const json_t *item) {
    for (size_t i = 0; i < json_array_size(list); i++)
        if (json_equal(json_array_get(list, i), item))
            return true;
    return false;
}

void request_trim_join(Request *request) {
    static const char *const FIELDS[] = {"id", "key", "player", "name", "invite"};
    json_t *root = memory_checked(json_object());
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        json_object_set(root, FIELDS[i], json_object_get(request->root, FIELDS[i]));
    json_t *seats = memory_checked(json_array());
    for (size_t i = 0; i < json_array_size(request->join.seats) && json_array_size(seats) < MOST_SEAT_NAMES;
         i++)
        if (!lists(seats, json_array_get(request->join.seats, i)))
            json_array_append(seats, json_array_get(request->join.seats, i));
    json_object_set_new(root, "seats", seats);
    json_decref(request->root);
    request->root = root;
    request->join.seats = request->join.seats ? seats : NULL;
}

void request_free(Request *request) {
    json_decref(request->root);
    request->root = NULL;
}

bool request_read_new_room(const json_t *body, NewRoomRequest *request, Fault *fault) {
    *request = (NewRoomRequest){0};
    return read_game(body, &request->game, fault) && read_options(body, &request->options, fault) &&
           read_optional_flag(body, "listed", &request->listed, fault) &&
           secret_read(body, "invite", false, &request->invite, fault);
}

bool request_read_match(const json_t *body, MatchRequest *request, Fault *fault) {
    *request = (MatchRequest){0};
    return read_game(body, &request->game, fault) && read_options(body, &request->options, fault) &&
           secret_read(body, "key", true, &request->key, fault) && read_name(body, &request->name, fault) &&
           secret_read(body, "player", false, &request->player, fault);
}

bool request_read_player(const json_t *body, PlayerRequest *request, Fault *fault) {
    const json_t *after = in_field(body, "after");
    *request = (PlayerRequest){.after = in_text(after)};
    return secret_read(body, "absorb", false, &request->absorb, fault) &&
           secret_read(body, "player", request->absorb != NULL, &request->player, fault) &&
           (!after || request->after || expected(fault, "after", "the `next` of an earlier page")) &&
           read_optional_flag(body, "history", &request->wants_history, fault);
}
