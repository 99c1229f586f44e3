collect_ignore = ["sample"]
