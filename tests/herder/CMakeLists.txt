sheepdog_test(classic_herder herder level)
