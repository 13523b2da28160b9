/* Ctrl+C, SIGTERM, a closed terminal and a closed pipe end the program at once, but not in the
   middle of a line of JSON or of writing a file. */
#ifndef CHOREO_HOST_INTERRUPT_H
#define CHOREO_HOST_INTERRUPT_H

#include <stdbool.h>

enum { INTERRUPT_PATIENCE_SECONDS = 2 };

/* For the system's file: an interrupt has come, whose number is not 0; it has waited long enough.
 */
void interrupt_take(int interrupt);
void interrupt_insist(void);

/* Between these two, an interrupt waits, for two seconds at most. They nest, on any thread. */
void interrupt_hold(void);
void interrupt_release(void);

/* For one who holds them off for long, and must look now and then. */
bool interrupt_is_waiting(void);

#endif
