#include "games/driller/driller_rules.h"

#include "games/driller/driller_generator.h"

enum {
    START_COL = 3,
    LIVES = 5,
    CLIMBS = 2,
    DRILL_POINTS = 10,
    VANISH_POINTS = 30,
};

static int32_t earlier(int32_t one, int32_t other) {
    return one < other ? one : other;
}

static int32_t later(int32_t one, int32_t other) {
    return one > other ? one : other;
}

Cell driller_neighbour(Cell cell, DrillerDirection direction) {
    static const Cell STEPS[] = {
        [DRILLER_LEFT] = {0, -1}, [DRILLER_RIGHT] = {0, 1}, [DRILLER_UP] = {-1, 0}, [DRILLER_DOWN] = {1, 0}};
    return (Cell){cell.row + STEPS[direction].row, cell.col + STEPS[direction].col};
}

int driller_air_rate(const DrillerState *state) {
    return 8 + 2 * state->stage;
}

int driller_depth(const DrillerState *state) {
    return DRILLER_MAX_ROWS * (state->stage - 1) + state->player.at.row + (state->status == DRILLER_WON);
}

bool driller_is_over(const DrillerState *state) {
    return state->status == DRILLER_WON || state->status == DRILLER_LOST;
}

static void clear_settling(DrillerSettling *settling) {
    settling->vanished.count = settling->shaking.count = settling->falling.count = 0;
    settling->chain = 0;
}

DrillerState driller_start_in(const DrillerShaft *shaft, Cell at) {
    DrillerState state = {
        .stage = 1,
        .stages = 1,
        .lives = LIVES,
        .out_ticks = {0, DRILLER_OUT_TICKS, DRILLER_OUT_TICKS, DRILLER_OUT_TICKS},
        .air = DRILLER_FULL_AIR,
        .player = {.at = at, .climbs = CLIMBS, .held = DRILLER_NO_DIRECTION, .facing = DRILLER_DOWN},
        .shaft = *shaft,
    };
    DrillerSettling settling;
    clear_settling(&settling);
    driller_settle(&state.shaft, 0, &settling);
    return state;
}

DrillerState driller_start(uint32_t seed) {
    DrillerShaft shaft = driller_generate(seed, 1);
    DrillerState state = driller_start_in(&shaft, (Cell){0, START_COL});
    state.seed = seed;
    state.stages = DRILLER_STAGES;
    return state;
}

bool driller_resume(DrillerState *state) {
    bool was_paused = state->status == DRILLER_PAUSED;
    state->status = DRILLER_PLAYING;
    return was_paused;
}

bool driller_pause(DrillerState *state) {
    bool was_playing = state->status == DRILLER_PLAYING;
    state->status = DRILLER_PAUSED;
    state->player.held = DRILLER_NO_DIRECTION;
    state->player.tap_count = 0;
    return was_playing;
}

bool driller_steer(DrillerState *state, DrillerDirection direction) {
    DrillerPlayer *player = &state->player;
    if (state->status != DRILLER_PLAYING)
        return false;
    player->held = direction;
    if (direction != DRILLER_NO_DIRECTION && player->tap_count < DRILLER_MAX_TAPS)
        player->taps[player->tap_count++] = direction;
    return true;
}

static DrillerDeed deed_at(const DrillerState *state, DrillerDirection direction, int32_t tick) {
    const DrillerShaft *shaft = &state->shaft;
    Cell target = driller_neighbour(state->player.at, direction);
    if (direction == DRILLER_UP && state->player.climbs == 0)
        return DRILLER_DOES_NOTHING;
    if (!driller_is_inside(shaft, target))
        return target.row == shaft->rows ? DRILLER_CLEARS : DRILLER_DOES_NOTHING;

    const DrillerBlock *block = &shaft->blocks[driller_spot(target)];
    const DrillerBlock *above = block - DRILLER_STRIDE;
    if (above->motion == DRILLER_FALLING && above->letter != DRILLER_CAPSULE &&
        above->tick + DRILLER_FALL_TICKS < tick + DRILLER_STEP_TICKS)
        return DRILLER_DOES_NOTHING;
    if (block->motion == DRILLER_FALLING && block->letter != DRILLER_CAPSULE)
        return DRILLER_DOES_NOTHING;
    return block->letter == DRILLER_HARD && block->hits + 1 < DRILLER_HARD_HITS ? DRILLER_HITS
                                                                                : DRILLER_STEPS;
}

static int32_t next_free_tick(const DrillerState *state) {
    return later(state->tick + 1, state->player.busy_until);
}

DrillerDeed driller_foresee(const DrillerState *state, DrillerDirection direction) {
    bool cannot_act = state->player.out || driller_is_over(state);
    return cannot_act ? DRILLER_DOES_NOTHING : deed_at(state, direction, next_free_tick(state));
}

static void change_air(DrillerState *state, int change) {
    state->air = later(0, earlier(state->air + change, DRILLER_FULL_AIR));
}

static void put_out(DrillerState *state, DrillerOut cause) {
    state->player.out = cause;
    state->player.out_until = state->tick + state->out_ticks[cause];
}

static void die(DrillerState *state, DrillerOut cause, DrillerTick *happened) {
    state->lives -= !state->keeps_lives;
    put_out(state, cause);
    happened->died = cause;
}

static void come_back(DrillerState *state, DrillerTick *happened) {
    DrillerPlayer *player = &state->player;
    happened->came_back = player->out;
    player->out = DRILLER_IN;
    player->tap_count = 0;
    if (happened->came_back == DRILLER_BETWEEN_STAGES)
        return;
    for (Cell cell = {0}; cell.row <= player->at.row; cell.row++)
        for (cell.col = player->at.col - 1; cell.col <= player->at.col + 1; cell.col++)
            if (driller_is_inside(&state->shaft, cell))
                driller_remove_block(&state->shaft, driller_spot(cell), &happened->cleared);
    state->air = DRILLER_FULL_AIR;
    player->climbs = CLIMBS;
}

static void clear_stage(DrillerState *state) {
    state->score += DRILLER_STAGE_BONUS;
    if (state->stage == state->stages) {
        state->status = DRILLER_WON;
        state->score += state->lives * DRILLER_LIFE_BONUS;
        return;
    }
    state->shaft = driller_generate(state->seed, ++state->stage);
    state->player.at.row = 0;
    state->player.climbs = CLIMBS;
    put_out(state, DRILLER_BETWEEN_STAGES);
}

static void collect(DrillerState *state, DrillerTick *happened) {
    driller_remove_block(&state->shaft, driller_spot(state->player.at), &happened->capsules);
    change_air(state, DRILLER_CAPSULE_AIR);
}

static void step(DrillerState *state, DrillerTick *happened) {
    DrillerPlayer *player = &state->player;
    DrillerSpot spot = driller_spot(happened->target);
    player->at = happened->target;
    if (player->facing == DRILLER_UP)
        player->climbs--;
    if (player->facing == DRILLER_DOWN)
        player->climbs = CLIMBS;

    char letter = state->shaft.blocks[spot].letter;
    if (letter == DRILLER_CAPSULE)
        collect(state, happened);
    else if (letter == DRILLER_HARD) {
        happened->hits = DRILLER_HARD_HITS;
        driller_remove_block(&state->shaft, spot, &happened->drilled);
        change_air(state, -DRILLER_HARD_BLOCK_AIR);
    } else if (letter != DRILLER_EMPTY)
        driller_remove_group(&state->shaft, spot, &happened->drilled);
    state->score += happened->drilled.count * DRILL_POINTS;
}

static DrillerDirection take_direction(DrillerPlayer *player) {
    if (player->tap_count == 0)
        return player->held;
    DrillerDirection oldest = player->taps[0];
    player->taps[0] = player->taps[1];
    player->tap_count--;
    return oldest;
}

static void move_player(DrillerState *state, DrillerTick *happened) {
    DrillerPlayer *player = &state->player;
    if (player->out && player->out_until == state->tick)
        come_back(state, happened);
    if (player->out || player->busy_until > state->tick)
        return;
    DrillerDirection direction = take_direction(player);
    if (direction != DRILLER_NO_DIRECTION)
        happened->deed = deed_at(state, direction, state->tick);
    if (happened->deed == DRILLER_CLEARS)
        clear_stage(state);
    if (happened->deed != DRILLER_STEPS && happened->deed != DRILLER_HITS)
        return;

    happened->from = player->at;
    happened->target = driller_neighbour(player->at, direction);
    player->deed = happened->deed;
    player->facing = direction;
    player->busy_until = state->tick + DRILLER_STEP_TICKS;
    if (happened->deed == DRILLER_HITS)
        happened->hits = ++state->shaft.blocks[driller_spot(happened->target)].hits;
    else
        step(state, happened);
}

// A player who is not out stands in an empty cell, unless something has just arrived there.
static void move_shaft(DrillerState *state, DrillerTick *happened) {
    DrillerShaft *shaft = &state->shaft;
    DrillerBlocks arrived;
    arrived.count = 0;
    if (shaft->next_change == state->tick)
        driller_arrive(shaft, state->tick, &arrived);
    char on_player = shaft->blocks[driller_spot(state->player.at)].letter;
    if (!state->player.out && on_player == DRILLER_CAPSULE)
        collect(state, happened);
    else if (!state->player.out && on_player != DRILLER_EMPTY)
        die(state, DRILLER_CRUSHED, happened);

    driller_settle(shaft, state->tick, &happened->settling);
    state->score += happened->settling.vanished.count * VANISH_POINTS;
    for (int i = arrived.count - 1; i >= 0; i--) {
        const DrillerBlock *block = &shaft->blocks[arrived.spots[i]];
        if (block->letter != DRILLER_EMPTY && block->motion != DRILLER_FALLING)
            driller_list_block(shaft, arrived.spots[i], &happened->landed);
    }
}

static void breathe(DrillerState *state, DrillerTick *happened) {
    if (state->player.out)
        return;
    change_air(state, -driller_air_rate(state));
    if (state->air == 0)
        die(state, DRILLER_SUFFOCATED, happened);
}

static void clear_tick(DrillerTick *happened) {
    happened->came_back = happened->died = DRILLER_IN;
    happened->deed = DRILLER_DOES_NOTHING;
    happened->hits = 0;
    happened->air_ran_low = false;
    happened->cleared.count = happened->drilled.count = happened->capsules.count = happened->landed.count = 0;
    clear_settling(&happened->settling);
}

bool driller_run_tick(DrillerState *state, DrillerTick *happened) {
    bool was_low = state->air <= DRILLER_LOW_AIR;
    clear_tick(happened);
    state->tick++;
    move_player(state, happened);
    if (state->status == DRILLER_WON)
        return true;

    // A shaft that has settled stays as it is until a block is removed or one of its times comes.
    bool lost_blocks = happened->cleared.count || happened->drilled.count || happened->capsules.count;
    if (lost_blocks || state->shaft.next_change == state->tick)
        move_shaft(state, happened);
    breathe(state, happened);
    happened->air_ran_low = !was_low && state->air <= DRILLER_LOW_AIR;
    if (state->lives == 0)
        state->status = DRILLER_LOST;

    const DrillerSettling *settling = &happened->settling;
    return happened->came_back || happened->deed || happened->died || happened->air_ran_low ||
           happened->capsules.count || happened->landed.count || settling->vanished.count ||
           settling->shaking.count || settling->falling.count;
}

int32_t driller_next_due(const DrillerState *state) {
    const DrillerPlayer *player = &state->player;
    if (player->out)
        return earlier(state->shaft.next_change, player->out_until);

    int rate = driller_air_rate(state);
    int air_to_go = state->air > DRILLER_LOW_AIR ? state->air - DRILLER_LOW_AIR : state->air;
    int32_t due = earlier(state->shaft.next_change, state->tick + (air_to_go + rate - 1) / rate);
    // Time alone never opens a way that is barred, so a held direction that does nothing can sleep.
    bool will_act = player->tap_count > 0 || (player->held != DRILLER_NO_DIRECTION &&
                                              driller_foresee(state, player->held) != DRILLER_DOES_NOTHING);
    return will_act ? earlier(due, next_free_tick(state)) : due;
}

void driller_sleep_until(DrillerState *state, int32_t tick) {
    if (!state->player.out)
        state->air -= (tick - state->tick) * driller_air_rate(state);
    state->tick = tick;
}

bool driller_advance(DrillerState *state, int32_t until, DrillerTick *happened) {
    int32_t due = driller_next_due(state);
    driller_sleep_until(state, earlier(until, due - 1));
    return due <= until && driller_run_tick(state, happened);
}
