/* Preloaded into both engines of a match, so that the clock that they read is the processor time
 * that they have had. "100 ms a move" then means the same however busy the machine is. */

#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

int
clock_gettime (clockid_t clock_id, struct timespec *tp)
{
  return (int) syscall (SYS_clock_gettime,
                        clock_id == CLOCK_MONOTONIC ? CLOCK_PROCESS_CPUTIME_ID : clock_id, tp);
}
