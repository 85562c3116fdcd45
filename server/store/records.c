#include "store/records.h"

#include <stdlib.h>

void stored_room_free(StoredRoom *room) {
    free(room->game);
    free(room->options);
    free(room->score);
}

void stored_round_free(StoredRound *round) {
    free(round->names);
}
