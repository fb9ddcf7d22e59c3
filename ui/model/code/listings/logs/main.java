import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        for (int cases = input.nextInt(); cases > 0; --cases) {
            List<Integer> logs = new ArrayList<>();
            for (int count = input.nextInt(); count > 0; --count) {
                logs.add(input.nextInt());
            }
            System.out.println(new Solution().firstPlayerWins(logs) ? "errorgorn" : "maomao90");
        }
    }
}
