#include "base/worker.h"

#include <pthread.h>
#include <stdbool.h>
#include <stdlib.h>

#include "base/memory.h"

struct Worker {
    pthread_t thread;
    int load; // the giver's alone

    pthread_mutex_t lock; // for the rest
    pthread_cond_t changed;
    Job *first, *last; // every unfinished job, in order
    Job *undone;       // the first of them that is not done
    bool stopping;
};

static void *run(void *context) {
    Worker *worker = context;
    pthread_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        Job *job = worker->undone;
        if (job == NULL) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        pthread_mutex_unlock(&worker->lock);
        job->work(job);
        pthread_mutex_lock(&worker->lock);
        worker->undone = job->next;
        pthread_cond_broadcast(&worker->changed);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_create(void) {
    Worker *worker = allocate(1, sizeof *worker);
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (pthread_create(&worker->thread, NULL, run, worker) != 0) {
        abort(); // as when memory runs out
    }
    return worker;
}

void worker_destroy(Worker *worker) {
    if (worker == NULL) {
        return;
    }
    worker_drain(worker);
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

void worker_give(Worker *worker, Job *job) {
    job->next = NULL;
    worker->load++;
    pthread_mutex_lock(&worker->lock);
    *(worker->first != NULL ? &worker->last->next : &worker->first) = job;
    worker->last = job;
    worker->undone = worker->undone != NULL ? worker->undone : job;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

static void finish_jobs(Worker *worker, bool waiting) {
    while (worker->load > 0) {
        pthread_mutex_lock(&worker->lock);
        while (waiting && worker->first == worker->undone) {
            pthread_cond_wait(&worker->changed, &worker->lock);
        }
        Job *job = worker->first;
        const bool done = job != worker->undone;
        worker->first = done ? job->next : job;
        pthread_mutex_unlock(&worker->lock);
        if (!done) {
            return;
        }
        worker->load--;
        job->finish(job);
    }
}

void worker_collect(Worker *worker) {
    finish_jobs(worker, false);
}

void worker_drain(Worker *worker) {
    finish_jobs(worker, true);
}

int worker_load(const Worker *worker) {
    return worker->load;
}
