e,e,e,
x,o,e,
e,e,e
