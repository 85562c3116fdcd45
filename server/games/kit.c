#include "games/kit.h"

void game_add_event(JsonOut *events, const char *kind, const GameValue *values) {
    if (!events)
        return;
    out_object(events, NULL);
    out_string(events, "kind", kind);
    for (; values->key; values++)
        if (values->text)
            out_string(events, values->key, values->text);
        else
            out_int(events, values->key, values->number);
    out_object_end(events);
}

GameEffect game_refuse(Fault *fault, const char *reason, const char *message) {
    fault_set(fault, FAULT_ILLEGAL_MOVE, reason, "%s", message);
    return GAME_REFUSED;
}

int game_option(const GameSetup *setup, const GameRange *range) {
    int64_t value = 0;
    return in_integer(in_field(setup->options, range->name), &value) ? (int)value : range->usual;
}

void game_rank(GameOutcome *outcome, const int *points, int count) {
    for (int seat = 0; seat < count; seat++) {
        outcome->ranks[seat] = 1;
        for (int other = 0; other < count; other++)
            outcome->ranks[seat] += points[other] > points[seat];
    }
}

void game_write_ints(JsonOut *out, const char *key, const int *items, int count) {
    out_array(out, key);
    for (int i = 0; i < count; i++)
        out_int(out, NULL, items[i]);
    out_array_end(out);
}
