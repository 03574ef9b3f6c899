sheepdog_test(range_coder snapshot)
sheepdog_test(snapshot snapshot)
