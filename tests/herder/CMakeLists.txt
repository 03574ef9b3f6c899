sheepdog_test(campaign take)
sheepdog_test(chores field herder)
sheepdog_test(classic_herder field herder)
sheepdog_test(pasture_herder herder sketch)
