sheepdog_test(level_check level)
sheepdog_test(shipped_levels field)
sheepdog_test(tiled_map level)
sheepdog_test(tiled_things level protocol)
