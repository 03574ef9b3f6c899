sheepdog_test(records records take scratch)
sheepdog_test(records_mishap records take scratch)
