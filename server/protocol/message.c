#include "protocol/message.h"

#include "protocol/request.h"
#include "protocol/tally.h"

static void write_id(JsonOut *out, const json_t *id) {
    if (json_is_string(id))
        out_string_n(out, "id", json_string_value(id), json_string_length(id));
    else if (json_is_integer(id))
        out_int(out, "id", json_integer_value(id));
    else if (json_is_real(id)) {
        out_json(out, "id", "");
        buffer_printf(&out->text, "%.0f", json_real_value(id));
    }
}

void message_begin(JsonOut *out, const char *type, const json_t *id) {
    out_object(out, NULL);
    out_string(out, "type", type);
    write_id(out, id);
}

Packet *message_end(JsonOut *out) {
    out_object_end(out);
    return packet_take(out);
}

void message_write_fault(JsonOut *out, const Fault *fault) {
    tally.errors[fault->code]++;
    out_string(out, "code", fault_code_name(fault->code));
    out_string(out, "message", fault->message);
    if (fault->reason)
        out_string(out, "reason", fault->reason);
    if (fault->field[0])
        out_string(out, "field", fault->field);
    if (fault->line)
        out_int(out, "line", fault->line);
    if (fault->has_cell)
        out_cell(out, "at", fault->at);
    if (fault->code == FAULT_RATE_LIMITED)
        out_int(out, "retry_ms", fault->retry_ms);
    if (fault->code == FAULT_BAD_VERSION) {
        out_array(out, "versions");
        out_int(out, NULL, PROTOCOL_VERSION);
        out_array_end(out);
    }
}
