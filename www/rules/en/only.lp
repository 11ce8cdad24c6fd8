
% Only Yellow begins with the rules for theirs.
only(theirs,yellow).
