lexer grammar ApostlLexer;

options { caseInsensitive = true; }

FOR: 'for';
EXISTS: 'exists';
IN: 'in';
THIS: 'this';
PREVIOUS: 'previous';
PART: 'response_code' | 'response_body' | 'request_body';
PATH_PARAM: 'path_param';
QUERY_PARAM: 'query_param';
// Any method is read, so that the diagnostic can say that only GET will do.
CALL: ('get' | 'post' | 'put' | 'patch' | 'delete' | 'head' | 'options') BLANK+ '/' -> pushMode(URL);

NAME: WORD;
KEY: '{' BLANK* HYPHENATED BLANK* '}';
NUMBER: [0-9]+ ('.' [0-9]+)?;
TEXT: '"' (~["\\] | '\\' .)* '"' | '\'' ~'\''* '\'';

SUCH_THAT: ':-' | ':';
IMPLIES: '=>';
OR: '||';
AND: '&&';
COMPARES: '==' | '!=' | '<' | '<=' | '>' | '>=';
NOT: '!';
PLUS: '+';
MINUS: '-';
DOT: '.';
COMMA: ',';
OPEN: '(';
CLOSE: ')';
OPEN_INDEX: '[';
CLOSE_INDEX: ']';
CLOSE_HOLE: '}' { if (!_modeStack.isEmpty()) popMode(); };
SPACE: BLANK+ -> skip;
STRAY: .;

fragment BLANK: [ \t\r\n];
fragment WORD: [\p{L}_$] [\p{L}\p{N}_$]*;
fragment HYPHENATED: WORD ('-' WORD)*;

mode URL;

URL_KEY: KEY -> type(KEY);
// A term that stands as a segment, without braces.
BARE_TERM
    : (PART | QUERY_PARAM) '(this)' (KEY | '.' WORD)+
    | PATH_PARAM '(this[' [0-9]+ '])'
    ;
OPEN_HOLE: '{' -> pushMode(DEFAULT_MODE);
URL_CLOSE: BLANK* ')' -> type(CLOSE), popMode;
URL_CHARACTER: ~[ \t\r\n(){}];
URL_STRAY: . -> type(STRAY);
