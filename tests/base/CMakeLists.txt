sheepdog_test(draft scratch)
