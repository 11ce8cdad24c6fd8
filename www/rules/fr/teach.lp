% Jaune les dit aux autres, une fois.
teach(theirs) :- me(yellow), now(0).
