// What the operator's commands print alike.
#pragma once

#include <jansson.h>
#include <stdint.h>

// In ASCII, so that it cannot steer a terminal either.
void output_json(const json_t *value);

// What somebody has typed, in quotes.
void output_quoted(const char *text);

// A line for {player, name}, under their room.
void output_person(const json_t *person, const char *role);

typedef struct {
    char text[64];
} Amount;

// As in "1 room" and "2 rooms".
Amount amount_of(int64_t count, const char *thing);
Amount amount_of_bytes(int64_t bytes);
Amount amount_of_time(int64_t ms);

// Empty, or 0, if the object lacks it.
const char *field_text(const json_t *object, const char *key);
int64_t field_number(const json_t *object, const char *key);
