sheepdog_test(bad_input rig)
sheepdog_test(bad_link rig)
sheepdog_test(play rig script)
