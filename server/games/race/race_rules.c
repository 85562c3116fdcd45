#include "games/race/race_rules.h"

#include "base/date.h"

void race_start(RaceState *race, uint32_t seed, int stages, int bots) {
    *race = (RaceState){.seed = seed, .stages = stages, .ends = RACE_MOST_TICKS};
    for (int strength = 1; strength <= bots; strength++) {
        race->bots |= seat_bit(RACE_SEATS - strength);
        race->racers[RACE_SEATS - strength].bot = race_bot_start(seed, strength);
    }
}

bool race_is_on(const RaceState *race) {
    return race->status != RACE_WAITING && race->status != RACE_OVER;
}

static bool is_standing(const RaceState *race) {
    return race->status == RACE_WAITING || race->status == RACE_PAUSED;
}

static bool has_field(const RaceState *race, SeatSet seated) {
    return race->status == RACE_PAUSED || (race->status == RACE_WAITING && seated && !(seated & race->bots) &&
                                           __builtin_popcount(seated | race->bots) >= 2);
}

bool race_can_begin(const RaceState *race, SeatSet seated, SeatSet present) {
    return has_field(race, seated) && !(present & ~race->ready);
}

bool race_set_ready(RaceState *race, int seat, bool is_ready) {
    SeatSet bit = seat_bit(seat) & ~race->bots;
    if (!is_standing(race) || (race->ready & bit) == (is_ready ? bit : 0))
        return false;
    race->ready ^= bit;
    return true;
}

static void enter(RaceState *race, SeatSet seated) {
    DrillerState shaft = driller_start(race->seed);
    shaft.stages = race->stages;
    shaft.out_ticks[DRILLER_CRUSHED] = RACE_CRUSHED_TICKS;
    shaft.out_ticks[DRILLER_SUFFOCATED] = RACE_SUFFOCATED_TICKS;
    shaft.keeps_lives = true;
    race->seated = seated;
    race->entered = race->racing = seated | race->bots;
    for (SeatSet rest = race->entered; rest; rest &= rest - 1)
        race->racers[seat_first(rest)].shaft = shaft;
}

bool race_begin(RaceState *race, SeatSet seated) {
    if (!has_field(race, seated))
        return false;
    if (race->status == RACE_WAITING)
        enter(race, seated);
    for (int seat = 0; seat < RACE_SEATS; seat++)
        race->racers[seat].held_in_countdown = DRILLER_NO_DIRECTION;
    race->status = RACE_COUNTDOWN;
    return true;
}

bool race_go(RaceState *race) {
    if (race->status != RACE_COUNTDOWN)
        return false;
    race->status = RACE_PLAYING;
    for (SeatSet rest = race->racing; rest; rest &= rest - 1) {
        Racer *racer = &race->racers[seat_first(rest)];
        driller_resume(&racer->shaft);
        driller_steer(&racer->shaft, racer->held_in_countdown);
    }
    return true;
}

static void stop(RaceState *race, RaceStatus status) {
    race->status = status;
    for (SeatSet rest = race->racing; rest; rest &= rest - 1)
        driller_pause(&race->racers[seat_first(rest)].shaft);
}

bool race_pause(RaceState *race) {
    if (is_standing(race))
        return false;
    stop(race, RACE_PAUSED);
    race->ready = 0;
    return true;
}

static SeatSet seats_at_the_controls(const RaceState *race) {
    return is_standing(race) ? 0 : race->racing & ~race->bots;
}

bool race_steer(RaceState *race, int seat, DrillerDirection direction) {
    if (!(seats_at_the_controls(race) & seat_bit(seat)))
        return false;
    if (race->status == RACE_COUNTDOWN)
        race->racers[seat].held_in_countdown = direction;
    else
        driller_steer(&race->racers[seat].shaft, direction);
    return true;
}

bool race_let_go(RaceState *race, SeatSet seats) {
    bool has_changed = false;
    for (seats &= seats_at_the_controls(race); seats; seats &= seats - 1) {
        const Racer *racer = &race->racers[seat_first(seats)];
        DrillerDirection held =
            race->status == RACE_COUNTDOWN ? racer->held_in_countdown : racer->shaft.player.held;
        if (held != DRILLER_NO_DIRECTION)
            has_changed = race_steer(race, seat_first(seats), DRILLER_NO_DIRECTION);
    }
    return has_changed;
}

// With no person left in a seat, it would stay paused for good.
static void end_if_due(RaceState *race) {
    if (race_is_on(race) && (!race->racing || !race->seated || race->tick >= race->ends))
        stop(race, RACE_OVER);
}

bool race_resign(RaceState *race, SeatSet seats) {
    seats &= race->racing & ~race->bots;
    for (SeatSet rest = seats; rest; rest &= rest - 1)
        race->racers[seat_first(rest)].shaft.status = DRILLER_LOST;
    race->racing &= ~seats;
    end_if_due(race);
    return seats != 0;
}

bool race_leave(RaceState *race, SeatSet seats) {
    if (!(seats & (race->ready | race->seated)))
        return false;
    race->ready &= ~seats;
    race->seated &= ~seats;
    race_resign(race, seats);
    return true;
}

int32_t race_next_due(const RaceState *race) {
    int64_t due = race->ends;
    for (SeatSet rest = race->racing; rest; rest &= rest - 1) {
        const Racer *racer = &race->racers[seat_first(rest)];
        due = earlier(due, driller_next_due(&racer->shaft));
        if (racer->bot.strength)
            due = earlier(due, racer->bot.acts_at);
    }
    return (int32_t)due;
}

void race_advance(RaceState *race, int32_t until, RaceWatcher *watch, void *context) {
    race->tick = (int32_t)earlier(until, race_next_due(race));
    for (SeatSet rest = race->racing; rest; rest &= rest - 1) {
        int seat = seat_first(rest);
        Racer *racer = &race->racers[seat];
        if (racer->bot.strength && racer->bot.acts_at == race->tick) {
            driller_sleep_until(&racer->shaft, race->tick - 1);
            race_bot_act(&racer->bot, &racer->shaft);
        }
        DrillerTick happened;
        if (driller_advance(&racer->shaft, race->tick, &happened) && watch)
            watch(context, race, seat, &happened);
        if (racer->shaft.status != DRILLER_WON)
            continue;
        race->racing &= ~seat_bit(seat);
        race->ends = (int32_t)earlier(race->ends, race->tick + RACE_LAST_CALL_TICKS);
    }
    end_if_due(race);
}

bool race_may_end_by(const RaceState *race, int64_t tick) {
    for (SeatSet rest = race->racing; rest; rest &= rest - 1)
        if (driller_depth(&race->racers[seat_first(rest)].shaft) + 1 < race->stages * DRILLER_MAX_ROWS)
            return tick >= race->ends;
    return true;
}

// More is better.
static int merit(const DrillerState *shaft) {
    if (shaft->status == DRILLER_LOST)
        return -1;
    return driller_depth(shaft) + (shaft->status == DRILLER_WON ? RACE_MOST_TICKS - shaft->tick : 0);
}

int race_rank(const RaceState *race, int seat) {
    int rank = 1;
    for (SeatSet rest = race->entered; rest; rest &= rest - 1)
        rank += merit(&race->racers[seat_first(rest)].shaft) > merit(&race->racers[seat].shaft);
    return rank;
}
