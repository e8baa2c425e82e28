"""What the reviewing pages show: figures, searches, traces, lessons and the map."""
