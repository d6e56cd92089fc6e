leftover: The stride does not fit exactly, so the last rows or columns are left out.
