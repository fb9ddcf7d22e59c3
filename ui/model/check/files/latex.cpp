#include "ui/model/check/files/latex.h"

#include <QRegularExpression>

#include <vector>

namespace lastmove::check::reader {

bool isLatex(const QString& text) {
    static const QRegularExpression sign(R"(\\(begin\{|item\b|hline\b)|&.*\\\\|\$.*\\[a-z].*\$)");
    return text.left(20'000).contains(sign);
}

QString withoutLatex(QString text) {
    using Rewrite = std::pair<QRegularExpression, QString>;
    const auto rewrite = [](const char* pattern, const char* plain) {
        return Rewrite{QRegularExpression(pattern), plain};
    };
    static const std::vector<Rewrite> rewrites{
        rewrite(R"((?<!\\)%.*|\t)", " "),
        // These print nothing, and neither do their arguments.
        rewrite(R"(\\(begin|end|documentclass|usepackage|label|c(mid)?(line|rule)|[hv]space\*?)"
                R"(|(cell|row)color)(\[[^\]\n]*\]|\{([^{}\n]|\{[^{}\n]*\})*\})+)",
                ""),
        rewrite(R"(\\(textcolor|color)\{\w+\}|\\multicolumn\{1\}\{[^{}\n]*\})", ""),
        rewrite(
            R"(\\(hline|(top|mid|bottom)rule|centering|item|maketitle|noindent|left|right)"
            R"(|text(bf|it|tt|sc|rm)?|math(bf|it|rm|sf|cal|tt)|emph|boxed|underline|operatorname)"
            R"(|(sub)*section|paragraph|caption|title|author|date|q?quad|small|large|bf)\b\*?)",
            ""),
        // A second row on the same line.
        rewrite(R"(\\\\(?=[^&\n]*&))", "\n"),
        rewrite(R"(\\\\(\[\w+\])?|\\[\[\](),;! ]|~)", " "),
        rewrite(R"(\\(to|[rR]ightarrow|mapsto|implies)\b)", "→"),
        rewrite(R"(\\[lc]?dots\b)", "…"),
        rewrite(R"(\\leq?\b)", "≤"),
        rewrite(R"(\\in\b)", ":"),
        rewrite(R"(\\checkmark\b)", "✓"),
        rewrite(R"(\\times\b)", "×"),
        rewrite(R"(\\backslash\b|\\textbackslash\b)", "/"),
        rewrite(R"((?<!\\)[${}])", ""),
        rewrite(R"(&(?= *=))", ""),
        rewrite("&", "\t"),
        rewrite(R"(\\(?=[{}#%_]|mex\b))", ""),
    };
    for (const auto& [pattern, plain] : rewrites) {
        text.replace(pattern, plain);
    }
    return text;
}

} // namespace lastmove::check::reader
