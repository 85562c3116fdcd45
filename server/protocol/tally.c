#include "protocol/tally.h"

Tally tally;
