#include "round/outcome.h"

#include <string.h>

bool outcome_find(const Play *play, GameOutcome *outcome) {
    if (!play->game->outcome || !play_is_over(play))
        return false;
    *outcome = play->turns ? play->turns->stopped : (GameOutcome){0};
    if (!outcome->cause)
        play->game->outcome(play->state, outcome);
    if (!outcome->cause)
        outcome->cause = "over";
    return true;
}

void outcome_write_found(const GameOutcome *outcome, const Game *game, JsonOut *out, const char *key) {
    out_object(out, key);
    out_object(out, "ranks");
    for (int seat = 0; seat < game->seats.count; seat++)
        if (outcome->ranks[seat])
            out_int(out, game->seats.names[seat], outcome->ranks[seat]);
    out_object_end(out);
    out_string(out, "cause", outcome->cause);
    out_object_end(out);
}

bool award_find(const Play *play, GameAward *award) {
    *award = (GameAward){0};
    return play->game->award && play_is_over(play) && play->game->award(play->state, award);
}

static void write_award(const GameAward *award, JsonOut *out) {
    out_object(out, "award");
    if (award->level[0])
        out_string(out, "level", award->level);
    out_int(out, "stars", award->stars);
    out_int(out, "score", award->score);
    out_object_end(out);
}

bool outcome_write(const Play *play, JsonOut *out) {
    out_bool(out, "over", play_is_over(play));
    GameAward award;
    if (award_find(play, &award))
        write_award(&award, out);
    GameOutcome outcome;
    if (!outcome_find(play, &outcome))
        return false;
    outcome_write_found(&outcome, play->game, out, "outcome");
    return true;
}

bool score_add(Score *score, const Play *play) {
    GameOutcome outcome;
    if (!outcome_find(play, &outcome))
        return false;
    SeatSet best = 0;
    for (int seat = 0; seat < play->game->seats.count; seat++)
        best |= outcome.ranks[seat] == 1 ? seat_bit(seat) : 0;
    if (__builtin_popcount(best) != 1)
        return false;
    score->wins[seat_first(best)]++;
    return true;
}

bool score_is_blank(const Score *score) {
    return memcmp(score, &(Score){0}, sizeof *score) == 0;
}

void score_write(const Score *score, const Game *game, JsonOut *out, const char *key) {
    out_object(out, key);
    for (int seat = 0; seat < game->seats.count; seat++)
        out_int(out, game->seats.names[seat], score->wins[seat]);
    out_object_end(out);
}

Score score_read(const Game *game, const char *text) {
    Score score = {0};
    json_t *object = in_parse(text, strlen(text), NULL);
    for (int seat = 0; seat < game->seats.count; seat++)
        score.wins[seat] = (int)json_integer_value(in_field(object, game->seats.names[seat]));
    json_decref(object);
    return score;
}
