// The generator writes this for each map, with a function for each field.

static inline void lexbake_read_row(uint32_t row, lexbake_value *value) {
    lexbake_read_bytes(value, lexbake_table_list + row, sizeof *value);
}
