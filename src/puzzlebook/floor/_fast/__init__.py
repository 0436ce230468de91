"""Everything that imports numba. Only a job that needs the speed loads it."""
