#include "games/driller/driller_view.h"

enum { ROWS_ABOVE = 8, ROWS_BELOW = 12, MOST_IN_VIEW = (ROWS_ABOVE + 1 + ROWS_BELOW) * DRILLER_COLS };

const char *const DRILLER_DIRECTION_NAMES[DRILLER_NO_DIRECTION] = {"left", "right", "up", "down"};

static const char *const STATUS_NAMES[] = {"paused", "playing", "won", "lost"};
static const char *const DEED_NAMES[] = {"nothing", "step", "hit", "clear"};
const char *const DRILLER_OUT_NAMES[DRILLER_BETWEEN_STAGES + 1] = {
    [DRILLER_CRUSHED] = "crushed", [DRILLER_SUFFOCATED] = "air", [DRILLER_BETWEEN_STAGES] = "stage"};

typedef struct {
    int count;
    DrillerSpot spots[MOST_IN_VIEW];
} Spots;

// The blocks in view that a row's letter does not say all about.
typedef struct {
    Spots loose;
    Spots falling;
    Spots cracked;
} Notable;

static void write_rows(const DrillerState *state, JsonOut *out, Notable *notable) {
    int row = state->player.at.row;
    int top = row > ROWS_ABOVE ? row - ROWS_ABOVE : 0;
    out_int(out, "top", top);
    out_array(out, "rows");
    for (Cell cell = {top, 0}; cell.row <= row + ROWS_BELOW && cell.row < state->shaft.rows; cell.row++) {
        char letters[DRILLER_COLS];
        for (cell.col = 0; cell.col < DRILLER_COLS; cell.col++) {
            DrillerSpot spot = driller_spot(cell);
            const DrillerBlock *block = &state->shaft.blocks[spot];
            letters[cell.col] = (char)(block->letter ? block->letter : '.');
            Spots *moving = block->motion == DRILLER_LOOSE ? &notable->loose : &notable->falling;
            if (block->motion != DRILLER_RESTING)
                moving->spots[moving->count++] = spot;
            if (block->hits > 0)
                notable->cracked.spots[notable->cracked.count++] = spot;
        }
        out_string_n(out, NULL, letters, DRILLER_COLS);
    }
    out_array_end(out);
}

// One entry for all the blocks that share a time. It uses the list up.
static void write_by_time(const DrillerShaft *shaft, Spots *list, const char *key, const char *time_key,
                          JsonOut *out) {
    out_array(out, key);
    while (list->count > 0) {
        int32_t tick = shaft->blocks[list->spots[0]].tick;
        int kept = 0;
        out_object(out, NULL);
        out_int(out, time_key, tick);
        out_array(out, "cells");
        for (int i = 0; i < list->count; i++) {
            if (shaft->blocks[list->spots[i]].tick == tick)
                out_cell(out, NULL, driller_cell(list->spots[i]));
            else
                list->spots[kept++] = list->spots[i];
        }
        out_array_end(out);
        out_object_end(out);
        list->count = kept;
    }
    out_array_end(out);
}

static void write_shaft(const DrillerState *state, JsonOut *out) {
    Notable notable;
    notable.loose.count = notable.falling.count = notable.cracked.count = 0;
    out_int(out, "height", state->shaft.rows);
    write_rows(state, out, &notable);
    write_by_time(&state->shaft, &notable.loose, "shaking", "until", out);
    write_by_time(&state->shaft, &notable.falling, "falling", "since", out);
    out_array(out, "cracked");
    for (int i = 0; i < notable.cracked.count; i++) {
        out_object(out, NULL);
        out_cell(out, "at", driller_cell(notable.cracked.spots[i]));
        out_int(out, "hits", state->shaft.blocks[notable.cracked.spots[i]].hits);
        out_object_end(out);
    }
    out_array_end(out);
}

static void write_span(JsonOut *out, int32_t until, int ticks) {
    out_int(out, "since", until - ticks);
    out_int(out, "until", until);
}

static void write_player(const DrillerState *state, JsonOut *out) {
    const DrillerPlayer *player = &state->player;
    out_object(out, "player");
    out_cell(out, "at", player->at);
    out_int(out, "climbs", player->climbs);
    out_object_end(out);

    if (player->busy_until > state->tick) {
        out_object(out, "busy");
        out_string(out, "with", DEED_NAMES[player->deed]);
        out_string(out, "dir", DRILLER_DIRECTION_NAMES[player->facing]);
        write_span(out, player->busy_until, DRILLER_STEP_TICKS);
        out_object_end(out);
    } else
        out_null(out, "busy");

    if (player->out) {
        out_object(out, "out");
        out_string(out, "cause", DRILLER_OUT_NAMES[player->out]);
        write_span(out, player->out_until, state->out_ticks[player->out]);
        out_object_end(out);
    } else
        out_null(out, "out");

    out_object(out, "next");
    for (DrillerDirection direction = 0; direction < DRILLER_NO_DIRECTION; direction++)
        out_string(out, DRILLER_DIRECTION_NAMES[direction], DEED_NAMES[driller_foresee(state, direction)]);
    out_object_end(out);
}

const char *driller_status_name(const DrillerState *state) {
    return STATUS_NAMES[state->status];
}

void driller_write_state(const DrillerState *state, JsonOut *out) {
    out_string(out, "status", STATUS_NAMES[state->status]);
    out_int(out, "tick", state->tick);
    out_int(out, "stage", state->stage);
    out_int(out, "stages", state->stages);
    out_int(out, "depth", driller_depth(state));
    out_int(out, "score", state->score);
    out_int(out, "lives", state->lives);
    out_int(out, "air", state->air);
    out_int(out, "air_rate", driller_air_rate(state));
    out_bool(out, "danger", state->air <= DRILLER_LOW_AIR);
    write_player(state, out);
    write_shaft(state, out);
}

void driller_write_figures(JsonOut *out) {
    out_int(out, "columns", DRILLER_COLS);
    out_int(out, "stage_rows", DRILLER_MAX_ROWS);
    out_int(out, "ticks_a_second", DRILLER_TICKS_A_SECOND);
    out_int(out, "step_ticks", DRILLER_STEP_TICKS);
    out_int(out, "fall_ticks", DRILLER_FALL_TICKS);
    out_int(out, "most_taps", DRILLER_MAX_TAPS);
    out_int(out, "full_air", DRILLER_FULL_AIR);
    out_int(out, "capsule_air", DRILLER_CAPSULE_AIR);
    out_int(out, "hard_block_air", DRILLER_HARD_BLOCK_AIR);
    out_int(out, "stage_bonus", DRILLER_STAGE_BONUS);
}

static void begin_event(const DrillerReport *report, const char *kind) {
    out_object(report->out, NULL);
    if (report->seat)
        out_string(report->out, "seat", report->seat);
    out_string(report->out, "kind", kind);
    out_int(report->out, "tick", report->state->tick);
}

void driller_write_plain_event(const DrillerReport *report, const char *kind) {
    begin_event(report, kind);
    out_object_end(report->out);
}

static void write_blocks(const DrillerBlocks *blocks, JsonOut *out) {
    out_array(out, "cells");
    for (int i = 0; i < blocks->count; i++)
        out_cell(out, NULL, driller_cell(blocks->spots[i]));
    out_array_end(out);
    out_string_n(out, "letters", blocks->letters, (size_t)blocks->count);
}

// `key` and `value` are one more field, or NULL.
static void write_block_event(const DrillerReport *report, const char *kind, const DrillerBlocks *blocks,
                              const char *key, int value) {
    JsonOut *out = report->out;
    if (blocks->count == 0)
        return;
    begin_event(report, kind);
    write_blocks(blocks, out);
    if (key)
        out_int(out, key, value);
    out_object_end(out);
}

static void write_deed(const DrillerReport *report, const DrillerTick *happened) {
    const DrillerState *state = report->state;
    JsonOut *out = report->out;
    const char *direction = DRILLER_DIRECTION_NAMES[state->player.facing];
    if (happened->hits > 0) {
        begin_event(report, "hit");
        out_string(out, "dir", direction);
        out_cell(out, "at", happened->target);
        out_int(out, "hits", happened->hits);
        out_int(out, "ticks", DRILLER_STEP_TICKS);
        out_object_end(out);
    }
    write_block_event(report, "drilled", &happened->drilled, NULL, 0);
    if (happened->deed == DRILLER_STEPS) {
        begin_event(report, "step");
        out_string(out, "dir", direction);
        out_cell(out, "from", happened->from);
        out_cell(out, "to", happened->target);
        out_int(out, "ticks", DRILLER_STEP_TICKS);
        out_object_end(out);
    }
    if (happened->deed == DRILLER_CLEARS) {
        bool is_last = state->status == DRILLER_WON;
        begin_event(report, "stage_clear");
        out_int(out, "stage", state->stage - !is_last);
        out_int(out, "bonus", DRILLER_STAGE_BONUS);
        out_int(out, "ticks", is_last ? 0 : DRILLER_OUT_TICKS);
        out_object_end(out);
    }
}

static void write_fate(const DrillerReport *report, const DrillerTick *happened) {
    const DrillerState *state = report->state;
    JsonOut *out = report->out;
    if (happened->air_ran_low)
        driller_write_plain_event(report, "low_air");
    if (happened->died) {
        begin_event(report, "death");
        out_string(out, "cause", DRILLER_OUT_NAMES[happened->died]);
        out_cell(out, "at", state->player.at);
        out_int(out, "ticks", state->out_ticks[happened->died]);
        out_object_end(out);
    }
    if (driller_is_over(state)) {
        begin_event(report, "end");
        out_string(out, "status", STATUS_NAMES[state->status]);
        out_int(out, "bonus", (int64_t)state->lives * DRILLER_LIFE_BONUS);
        out_object_end(out);
    }
}

void driller_write_events(const DrillerReport *report, const DrillerTick *happened) {
    JsonOut *out = report->out;
    if (happened->came_back == DRILLER_BETWEEN_STAGES)
        driller_write_plain_event(report, "stage_start");
    else if (happened->came_back) {
        begin_event(report, "revival");
        write_blocks(&happened->cleared, out);
        out_object_end(out);
    }
    write_deed(report, happened);
    for (int i = 0; i < happened->capsules.count; i++) {
        begin_event(report, "capsule");
        out_cell(out, "at", driller_cell(happened->capsules.spots[i]));
        out_object_end(out);
    }
    const DrillerSettling *settling = &happened->settling;
    write_block_event(report, "landed", &happened->landed, NULL, 0);
    write_block_event(report, "vanished", &settling->vanished, "chain", settling->chain);
    write_block_event(report, "shaking", &settling->shaking, "ticks", DRILLER_SHAKE_TICKS);
    write_block_event(report, "falling", &settling->falling, "ticks", DRILLER_FALL_TICKS);
    write_fate(report, happened);
}
