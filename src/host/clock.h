/* Real time, which no simulation sees. */
#ifndef CHOREO_HOST_CLOCK_H
#define CHOREO_HOST_CLOCK_H

/* Steady, from some moment in the past. */
double clock_milliseconds(void);

/* For less than a second. */
void clock_sleep(double milliseconds);

#endif
