/* Real time, which no simulation sees. */
#ifndef CHOREO_HOST_CLOCK_H
#define CHOREO_HOST_CLOCK_H

/* Steady, from some moment in the past. */
double clock_milliseconds(void);

/* For less than a second, and more finely than SDL_Delay, which could not pace 144 frames in one.
 */
void clock_sleep(double milliseconds);

#endif
