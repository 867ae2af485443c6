package expr

import "unicode/utf8"

func length(value any) (number, error) {
	switch v := value.(type) {
	case string:
		return whole(utf8.RuneCountInString(v)), nil
	case object:
		return whole(len(v.keys())), nil
	}
	items, err := as[list](value)
	return whole(len(items)), err
}

// extreme finds the least or the greatest of its arguments, or of one list.
func extreme(sign int) implementation {
	return func(values list) (any, error) {
		if items, ok := values[0].(list); ok && len(values) == 1 {
			values = items
		}
		var best any
		for i, value := range values {
			if i == 0 {
				best = value
			}
			order, err := compare(value, best)
			if err != nil {
				return nil, err
			}
			if order == sign {
				best = value
			}
		}
		return best, nil
	}
}

func sum(_, terms list) (number, error) {
	total := whole(0)
	for _, term := range terms {
		n, err := as[number](term)
		if err != nil {
			return "", err
		}
		if total, err = arithmetic("+", total, n); err != nil {
			return "", err
		}
	}
	return total, nil
}

// selection makes a function of the items for which a condition holds.
func selection(conclude func(all, kept list) any) implementation {
	return binary(func(items, results list) (any, error) {
		kept := list{}
		for i, result := range results {
			holds, err := as[bool](result)
			if err != nil {
				return nil, err
			}
			if holds {
				kept = append(kept, items[i])
			}
		}
		return conclude(items, kept), nil
	})
}
