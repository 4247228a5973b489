/* The one way to start a thread. It is POSIX, and so not for the core. */
#ifndef BASE_THREAD_H
#define BASE_THREAD_H

#include <pthread.h>
#include <stdbool.h>

/* The thread has every signal blocked, so that they all go to the loop. False on failure. */
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);

#endif
