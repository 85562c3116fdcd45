#include "games/race/race_view.h"

#include "games/driller/driller_view.h"

const char *const RACE_SEAT_NAMES[RACE_SEATS] = {"p1", "p2", "p3", "p4"};

const char *race_status_name(const RaceState *race) {
    static const char *const NAMES[] = {"waiting", "countdown", "playing", "paused", "over"};
    return NAMES[race->status];
}

static void write_racer(const DrillerState *shaft, JsonOut *out) {
    const DrillerPlayer *player = &shaft->player;
    out_int(out, "depth", driller_depth(shaft));
    out_int(out, "col", player->at.col);
    out_string(out, "facing", DRILLER_DIRECTION_NAMES[player->facing]);
    out_bool(out, "out", player->out != DRILLER_IN);
    if (player->out) {
        out_string(out, "cause", DRILLER_OUT_NAMES[player->out]);
        out_int(out, "until", player->out_until);
    }
    if (shaft->status == DRILLER_WON)
        out_int(out, "finished", shaft->tick);
    else
        out_null(out, "finished");
    out_bool(out, "resigned", shaft->status == DRILLER_LOST);
}

void race_write_state(const RaceState *race, SeatSet shafts, JsonOut *out) {
    out_string(out, "status", race_status_name(race));
    out_int(out, "tick", race->tick);
    out_int(out, "ends", race->ends);
    out_int(out, "stages", race->stages);
    out_int(out, "goal", (int64_t)race->stages * DRILLER_MAX_ROWS);
    out_array(out, "ready");
    for (SeatSet rest = race->ready; rest; rest &= rest - 1)
        out_string(out, NULL, RACE_SEAT_NAMES[seat_first(rest)]);
    out_array_end(out);
    out_object(out, "bots");
    for (SeatSet rest = race->bots; rest; rest &= rest - 1)
        out_int(out, RACE_SEAT_NAMES[seat_first(rest)], race->racers[seat_first(rest)].bot.strength);
    out_object_end(out);
    out_array(out, "racers");
    for (SeatSet rest = race->entered; rest; rest &= rest - 1) {
        int seat = seat_first(rest);
        out_object(out, NULL);
        out_string(out, "seat", RACE_SEAT_NAMES[seat]);
        write_racer(&race->racers[seat].shaft, out);
        if (shafts & seat_bit(seat)) {
            out_object(out, "shaft");
            driller_write_state(&race->racers[seat].shaft, out);
            out_object_end(out);
        }
        out_object_end(out);
    }
    out_array_end(out);
}
