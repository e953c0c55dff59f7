/* The clock of a ranked game. */
#include "timer.h"

/* The clock starts with the move that lays the mines. */
void timer_update(Timer *timer, const Board *board, time_t now)
{
    if (!timer->running)
        timer->started = now;
    timer->running = board->laid;
    const double seconds = difftime(now, timer->started);
    if (seconds > (double)timer->seconds) /* the system's clock may be set back */
        timer->seconds = (long)seconds;
}
