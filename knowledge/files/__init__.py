"""Files in and out: bundles, tables and the shipped examples."""
