/* Exercise 8, in check.c. undo still works, because board_show() counts `hits` up and down. */
State board_state(const Board *board)
{
    if (board->hits > 1) /* changed */
        return LOST;
    return board->opened + board->mines == board->rows * board->cols ? WON : PLAYING;
}
