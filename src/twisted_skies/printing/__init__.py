"""Cards for paper and for other tables: PDF sheets, PNG images and Tabletop Simulator."""
