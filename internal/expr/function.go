package expr

import (
	"cmp"
	"strings"
)

// function is one that expressions can call. None reads a clock, a file or the
// network, so a resumed run computes what it did before.
type function struct {
	// parameters is shown in errors. A ? marks one as optional, and … any number.
	parameters string
	apply      implementation
	// loops is set if the second argument is evaluated for each item of the
	// first. apply then gets the items and the results.
	loops bool
	// local is set if apply gets the scope's locale after the arguments.
	local bool
}

type implementation func(arguments list) (any, error)

func (f function) takes(arguments int) bool {
	most := strings.Count(f.parameters, ",") + 1
	least := most - strings.Count(f.parameters, "?")
	return least <= arguments && (arguments <= most || strings.HasSuffix(f.parameters, "…"))
}

var functions = map[string]function{
	"string":     {parameters: "value", apply: unary(toText)},
	"number":     {parameters: "value", apply: unary(toNumber)},
	"toJSON":     {parameters: "value", apply: unary(toJSON)},
	"fromJSON":   {parameters: "text", apply: unary(fromJSON)},
	"urlencode":  {parameters: "value", apply: unary(urlencode)},
	"toBase64":   {parameters: "text", apply: unary(infallible(toBase64))},
	"fromBase64": {parameters: "text", apply: unary(fromBase64)},

	"upper":      {parameters: "text", apply: unary(infallible(strings.ToUpper))},
	"lower":      {parameters: "text", apply: unary(infallible(strings.ToLower))},
	"trim":       {parameters: "text", apply: unary(infallible(strings.TrimSpace))},
	"trimPrefix": {parameters: "text, prefix", apply: binary(infallible2(strings.TrimPrefix))},
	"trimSuffix": {parameters: "text, suffix", apply: binary(infallible2(strings.TrimSuffix))},
	"replace":    {parameters: "text, old, new", apply: replace},
	"split":      {parameters: "text, separator", apply: binary(split)},
	"join":       {parameters: "list, separator?", apply: withDefault("", binary(join))},

	"escape":       {parameters: "text, characters", apply: binary(infallible2(escape))},
	"escapeMarkup": {parameters: "text", apply: unary(infallible(markupEscaper.Replace))},

	"findRows": {parameters: "rows, where", apply: binary(findRows)},
	"findRow":  {parameters: "rows, where", apply: binary(findRow)},
	"rowCells": {parameters: "rows, values", apply: binary(rowCells)},
	"sameRow":  {parameters: "rows, where, values, cells", apply: sameRow},

	"abs":     {parameters: "number", apply: unary(onDecimal(decimals.Abs))},
	"floor":   {parameters: "number", apply: unary(onDecimal(decimals.Floor))},
	"ceil":    {parameters: "number", apply: unary(onDecimal(decimals.Ceil))},
	"round":   {parameters: "number, places?", apply: withDefault(whole(0), binary(round))},
	"toFixed": {parameters: "number, places", apply: binary(toFixed)},
	"min":     {parameters: "values…", apply: extreme(-1)},
	"max":     {parameters: "values…", apply: extreme(+1)},

	"len":    {parameters: "value", apply: unary(length)},
	"keys":   {parameters: "object", apply: unary(infallible(object.keys))},
	"values": {parameters: "object", apply: unary(object.values)},
	"map":    {parameters: "list, expression", loops: true, apply: func(a list) (any, error) { return a[1], nil }},
	"sum":    {parameters: "list, expression?", loops: true, apply: binary(sum)},
	"filter": {parameters: "list, condition", loops: true, apply: selection(func(_, kept list) any { return kept })},
	"count":  {parameters: "list, condition?", loops: true, apply: selection(func(_, kept list) any { return whole(len(kept)) })},
	"any":    {parameters: "list, condition", loops: true, apply: selection(func(_, kept list) any { return len(kept) > 0 })},
	"none":   {parameters: "list, condition", loops: true, apply: selection(func(_, kept list) any { return len(kept) == 0 })},
	"all":    {parameters: "list, condition", loops: true, apply: selection(func(all, kept list) any { return len(kept) == len(all) })},

	"date":       {parameters: "text", apply: unary(toDate)},
	"duration":   {parameters: "text", apply: unary(toDuration)},
	"unix":       {parameters: "date", apply: unary(unix)},
	"inZone":     {parameters: "date, zone", apply: onDate(inZone)},
	"formatDate": {parameters: "date, format", apply: onDate(formatDate)},
	"addDays":    {parameters: "date, days", apply: onDate(addDays)},
	"addMonths":  {parameters: "date, months", apply: onDate(addMonths)},

	"formatNumber": {parameters: "number, places?, locale?", local: true, apply: withLocale(nil, formatNumber)},
	"formatMoney":  {parameters: "amount, currency, locale?", local: true, apply: withLocale(nil, formatMoney)},
	"roundMoney":   {parameters: "amount, currency", apply: binary(roundMoney)},
	"localDate":    {parameters: "date, style?, locale?", local: true, apply: withLocale("long", localDate)},
}

// argument is as, except that a parameter of type any also takes null.
func argument[T any](value any) (T, error) {
	var zero T
	if value == nil && any(zero) == nil {
		return zero, nil
	}
	return as[T](value)
}

func unary[A, R any](f func(A) (R, error)) implementation {
	return func(arguments list) (any, error) {
		a, err := argument[A](arguments[0])
		if err != nil {
			return nil, err
		}
		return f(a)
	}
}

func binary[A, B, R any](f func(A, B) (R, error)) implementation {
	return func(arguments list) (any, error) {
		a, errA := argument[A](arguments[0])
		b, errB := argument[B](arguments[1])
		if err := cmp.Or(errA, errB); err != nil {
			return nil, err
		}
		return f(a, b)
	}
}

func infallible[A, R any](f func(A) R) func(A) (R, error) {
	return func(a A) (R, error) { return f(a), nil }
}

func infallible2[A, B, R any](f func(A, B) R) func(A, B) (R, error) {
	return func(a A, b B) (R, error) { return f(a, b), nil }
}

// withDefault supplies the last argument of f. One too many does no harm.
func withDefault(value any, f implementation) implementation {
	return func(arguments list) (any, error) { return f(append(arguments, value)) }
}
