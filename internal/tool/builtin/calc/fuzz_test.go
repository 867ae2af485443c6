package calc

import (
	"go/constant"
	"go/token"
	"go/types"
	"math/big"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// A result reads back as itself, and an exact one agrees with Go's arithmetic on constants.
func FuzzEval(f *testing.F) {
	for _, seed := range []string{"1.5 + 2 * (3 - 0.25) / 8", "-2^-2 % 7", "sqrt(2) × π", "round(10 / 3, 2) + max(1, 2e3)", "floor(1/3*3) - ln(exp(1))"} {
		f.Add(seed)
	}
	plain, number := regexp.MustCompile(`^[-+*/(). 0-9]{1,60}$`), regexp.MustCompile(`[0-9.]+`)
	f.Fuzz(func(t *testing.T, expression string) {
		result, err := Eval(t.Context(), expression)
		if err != nil {
			return
		}
		if !result.Rounded {
			again, err := Eval(t.Context(), result.Value)
			require.NoError(t, err)
			require.Equal(t, result, again)
		}
		if result.Rounded || !plain.MatchString(expression) {
			return
		}
		// The exponent keeps Go from dividing integers, and from reading 010 as octal.
		want, err := types.Eval(token.NewFileSet(), nil, token.NoPos, number.ReplaceAllString(strings.ReplaceAll(expression, "**", "?"), "${0}e0"))
		if err == nil {
			got, _ := new(big.Rat).SetString(result.Value)
			require.True(t, constant.Compare(want.Value, token.EQL, constant.Make(got)), "%s is not %s", result.Value, want.Value)
		}
	})
}
