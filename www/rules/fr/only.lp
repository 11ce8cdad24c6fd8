
% Seul Jaune commence avec les règles de theirs.
only(theirs,yellow).
