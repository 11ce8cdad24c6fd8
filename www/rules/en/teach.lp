% Yellow tells them to the others, once.
teach(theirs) :- me(yellow), now(0).
