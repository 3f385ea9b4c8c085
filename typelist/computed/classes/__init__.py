"""Reading a class: its fields, its bases and its type variables. And the classes that results become."""
