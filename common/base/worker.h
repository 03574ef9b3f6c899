// A thread for whatever might wait on a disk, so that no tick or frame does.
#pragma once

// The first member of whatever it works on.
typedef struct Job Job;
struct Job {
    void (*work)(Job *job);   // on the worker's thread, in the order that jobs were given
    void (*finish)(Job *job); // afterwards, on the thread that gave it; it frees the job
    Job *next;
};

typedef struct Worker Worker;

Worker *worker_create(void);

// Does and finishes every job first. Safe on NULL.
void worker_destroy(Worker *worker);

void worker_give(Worker *worker, Job *job);

// Finishes the jobs that are done, without waiting for others.
void worker_collect(Worker *worker);

// Waits for every job and finishes it, along with any that finishing gives.
void worker_drain(Worker *worker);

// How many jobs have been given and not yet finished.
int worker_load(const Worker *worker);
