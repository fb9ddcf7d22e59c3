#pragma once

#include <QBuffer>
#include <QByteArray>
#include <QPageLayout>
#include <QPaintDevice>
#include <QPdfWriter>
#include <QString>

#include <memory>

namespace lastmove {

/// A PDF to paint on, in pixels of 1/96 inch, whose text can be searched and copied. Use it in
/// place of a QPdfWriter, which loses the punctuation of our font.
///
/// It is kept in memory, as Qt's writer only warns on the console when a file fails.
class PdfDocument final : public QPaintDevice {
public:
    static constexpr int dotsPerInch = 96;

    PdfDocument(const QString& title, const QPageLayout& layout);
    ~PdfDocument() override;

    void newPage() { writer_.newPage(); }
    /// The file's contents, once the painter has ended.
    QByteArray bytes() const;

    QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
    int metric(PaintDeviceMetric which) const override;

private:
    QBuffer buffer_;
    QPdfWriter writer_;
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace lastmove
