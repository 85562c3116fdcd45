#include "race_players.h"

RaceState race_play(const DrillerTester *const *testers, uint32_t seed, int stages, int bots) {
    int people = 0;
    while (testers[people])
        people++;
    RaceState race;
    race_start(&race, seed, stages, bots);
    race_begin(&race, seat_bit(people) - 1);
    race_go(&race);
    DrillerHand hands[RACE_SEATS];
    for (int seat = 0; seat < people; seat++)
        hands[seat] = driller_hand(testers[seat], &race.racers[seat].shaft);
    while (race.status == RACE_PLAYING) {
        for (SeatSet rest = race.racing & ~race.bots; rest; rest &= rest - 1) {
            int seat = seat_first(rest);
            race_steer(&race, seat, driller_hand_tap(&hands[seat], &race.racers[seat].shaft));
            race_steer(&race, seat, DRILLER_NO_DIRECTION);
        }
        race_advance(&race, race.tick + 1, NULL, NULL);
    }
    return race;
}

int race_count_wins(const DrillerTester *tester, const DrillerTester *other, int strength, int stages,
                    int races) {
    int wins = 0;
    for (int seed = 0; seed < races; seed++) {
        RaceState race =
            race_play((const DrillerTester *[]){tester, other, NULL}, (uint32_t)seed, stages, strength);
        wins += race_rank(&race, 0) < race_rank(&race, other ? 1 : RACE_SEATS - strength);
    }
    return wins;
}
