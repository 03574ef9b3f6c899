// Each prints one table.
#pragma once

void bench_flock(void);
void bench_codec(void);
void bench_stream(void);
void bench_feel(void);
void bench_replay(void);
void bench_records(void);
void bench_frame(void);
void bench_waits(void);
void bench_stall(void);
