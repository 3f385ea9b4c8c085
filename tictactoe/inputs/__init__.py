"""Reading `.inl` files as people save them. `grid/` reads a drawn board."""
