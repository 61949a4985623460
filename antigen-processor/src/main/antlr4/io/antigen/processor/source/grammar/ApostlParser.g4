parser grammar ApostlParser;

options { tokenVocab = ApostlLexer; }

whole: formula EOF;

// Tightest first. A quantifier comes last, so its body runs as far as it can.
formula
    : NOT formula                                                       # not
    | formula connective=AND formula                                    # joined
    | formula connective=OR formula                                     # joined
    | <assoc=right> formula connective=IMPLIES formula                  # joined
    | (FOR | EXISTS) NAME (COMMA NAME)* IN term SUCH_THAT formula       # quantified
    | OPEN formula CLOSE                                                # bracketed
    | term (COMPARES term)?                                             # comparison
    ;

term
    : term (DOT field | KEY)                                            # member
    | term (PLUS | MINUS) term                                          # sum
    | PREVIOUS OPEN term CLOSE                                          # previous
    | (PART | QUERY_PARAM) OPEN THIS CLOSE                              # own
    | PART OPEN CALL piece* CLOSE                                       # call
    | PATH_PARAM OPEN THIS OPEN_INDEX NUMBER CLOSE_INDEX CLOSE          # pathParameter
    | MINUS? NUMBER                                                     # number
    | TEXT                                                              # quoted
    | NAME                                                              # name
    ;

field: NAME | FOR | EXISTS | IN | THIS | PREVIOUS | PART | PATH_PARAM | QUERY_PARAM;

piece: URL_CHARACTER | KEY | BARE_TERM | OPEN_HOLE term CLOSE_HOLE;
