sheepdog_test(classic_herder herder level)
sheepdog_test(pasture_herder herder level sketch)
sheepdog_test(campaign herder level)
sheepdog_test(chores herder level)
