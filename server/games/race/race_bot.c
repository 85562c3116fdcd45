#include "games/race/race_bot.h"

#include "games/race/race_route.h"

// All bots act on one beat, and so does whatever they set loose. They then share their updates.
enum { BEAT_TICKS = DRILLER_STEP_TICKS / 2 };

// Times are in beats, and chances in percent.
typedef struct {
    RaceSense sense;
    int turn_beats;    // before it goes another way; up to as many again
    int falter_chance; // of stopping to look, after a step
    int falter_beats;  // at most
    int heed_chance;   // of noticing what is about to fall
} Manner;

static const Manner MANNERS[] = {
    {{.rows = 3, .turn_ticks = 24, .capsule_ticks = 400}, 6, 50, 8, 70},
    {{.rows = 5, .turn_ticks = 18, .capsule_ticks = 300}, 3, 22, 5, 90},
    {{.rows = 7, .turn_ticks = 8, .capsule_ticks = 200}, 1, 10, 3, 100},
};

RaceBot race_bot_start(uint32_t seed, int strength) {
    Random random = {~((uint64_t)strength << 32 | seed)};
    int beats = 1 + random_below(&random, 1 + MANNERS[strength - 1].turn_beats);
    return (RaceBot){strength, random, 1 + beats * BEAT_TICKS, DRILLER_DOWN};
}

static bool chance(RaceBot *bot, int percent) {
    return random_below(&bot->random, 100) < percent;
}

// The beats until it acts again.
static int act(RaceBot *bot, DrillerState *shaft) {
    const Manner *manner = &MANNERS[bot->strength - 1];
    if (shaft->player.out)
        return 1 + (shaft->player.out_until - bot->acts_at) / BEAT_TICKS;
    bool heeds = chance(bot, manner->heed_chance);
    bool is_hurried = heeds && race_route_is_threatened(shaft);
    DrillerDirection wanted = race_route(shaft, &manner->sense, bot->heading, heeds);
    if (wanted == DRILLER_NO_DIRECTION)
        return 1;
    if (wanted != bot->heading) {
        bot->heading = wanted;
        return is_hurried ? 1 : manner->turn_beats + random_below(&bot->random, manner->turn_beats + 1);
    }
    driller_steer(shaft, wanted);
    driller_steer(shaft, DRILLER_NO_DIRECTION);
    bool falters = !is_hurried && chance(bot, manner->falter_chance);
    return DRILLER_STEP_TICKS / BEAT_TICKS +
           (falters ? 1 + random_below(&bot->random, manner->falter_beats) : 0);
}

void race_bot_act(RaceBot *bot, DrillerState *shaft) {
    bot->acts_at += BEAT_TICKS * act(bot, shaft);
}
